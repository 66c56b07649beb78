"""Generated from the operator table by ndweave-generate. Do not edit."""
