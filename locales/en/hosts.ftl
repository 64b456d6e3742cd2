## Hosts
