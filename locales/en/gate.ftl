## The gate
