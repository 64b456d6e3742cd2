#!/bin/sh
# Runs a command in a network namespace of its own, in which only loopback is up.
set -eu

# Root needs no user namespace, and may be in a container that forbids one.
if unshare --net true 2>/dev/null; then as_root=; else as_root=--map-root-user; fi
# shellcheck disable=SC2016
exec unshare $as_root --net sh -c 'PATH=$PATH:/usr/sbin:/sbin ip link set lo up && exec "$@"' sh "$@"
