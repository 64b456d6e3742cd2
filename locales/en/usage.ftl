## Counting uses

usage-not-stored = The counts in { $path } cannot be kept up to date: { $cause }
usage-newer-format = a newer Skillmark wrote the file.
