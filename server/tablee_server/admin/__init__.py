"""`tablee-server admin`: the command by which an owner manages a store."""
