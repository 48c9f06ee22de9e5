"""Build the static site in site/."""

import shutil

from site_build.folders import SITE, files_in
from site_build.layout import site_files

files = site_files()
if files != files_in(SITE):
    shutil.rmtree(SITE, ignore_errors=True)
    for path, content in files.items():
        (SITE / path).parent.mkdir(parents=True, exist_ok=True)
        (SITE / path).write_bytes(content)
print(f"The site is in {SITE}: {len(files)} files, {sum(map(len, files.values())) / 1e6:.1f} MB.")
