## Tasks, gain and imported results
