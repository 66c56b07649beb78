//! Runs ndweave's fused maps and reductions on the CPU.
