//! Each of ndweave's element-wise operations on one run of elements.
