"""Makes sure that the tests have Redis or Valkey, and nginx, from the system's packages."""

import os
import shutil
import subprocess
import sys

SBIN = f"{os.environ.get('PATH', '')}{os.pathsep}/usr/sbin"
NEEDS = {"redis-server": ("valkey-server", "redis-server"), "nginx": ("nginx",)}
"""Each of Debian's packages, with the programs that would do in its place."""


def missing() -> list[str]:
    found = {name: [shutil.which(one, path=SBIN) for one in any_] for name, any_ in NEEDS.items()}
    return [name for name, programs in found.items() if not any(programs)]


if __name__ == "__main__" and (packages := missing()):
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        print(f"Install {' and '.join(packages)}, or the tests that need them will be skipped.")
        sys.exit()
    subprocess.run(["apt-get", "update", "-qq"], check=True)
    install = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages]
    subprocess.run(install, check=True, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"})
