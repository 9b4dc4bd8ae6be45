# The limits of docs/limits.md, each under a cap on memory and processor time. Those of the
# importers are in tests/import.
$ ln -s "$SOURCE/tests/cli/limits.sh" l && mkdir empty && "$SOURCE/tests/bench/generate" wide 1 plain.gltf && \
  . ./l && capped 64 check plain.gltf --stack lyrical --fail-on never
> 1 glTF file

# glTF
$ . ./l && padded 256 '{"asset":' large.gltf && capped 64 check large.gltf --stack lyrical
exit 2
> large.gltf
> larger than the limit of 256 MiB
$ . ./l && { printf '{"extras":['; yes 0, | head -c 48000003; echo '0]}'; } > many.gltf && \
  capped 128 check many.gltf --stack lyrical
exit 2
> more values than the limit of 16000000
$ . ./l && { printf '{"extras":'; repeat 100000 '['; } > deep.gltf && capped 64 check deep.gltf --stack lyrical
exit 2
> nested deeper than the limit of 1000 levels
$ . ./l && { printf '{"extras":'; repeat 990 '['; repeat 990 ']'; printf ,; tail -c +2 plain.gltf; } > deep.gltf && \
  capped 64 check deep.gltf --stack lyrical --fail-on never
> 1 glTF file
$ . ./l && capped 640 check - --stack lyrical < /dev/zero
exit 2
> larger than the limit of 256 MiB

# Binary data has no limit, and is not held in memory.
$ . ./l && "$SOURCE/tests/bench/generate" glb 100 large.glb && capped 64 check large.glb --stack lyrical --fail-on never
> 1 glTF file

# Valid JSON that memory cannot hold is not called invalid, and other files are still checked.
$ . ./l && if sanitized; then echo 'caps on memory, which AddressSanitizer cannot run under'; exit 77; fi && \
  { printf '{"extras":['; repeat 2000000 0,; printf '0],'; tail -c +2 plain.gltf; } > many.gltf && \
  capped 64 check many.gltf plain.gltf --stack lyrical --format json
exit 2
> not enough memory
> "path": "plain.gltf"
! invalid

# URDF and SDF
$ . ./l && padded 32 '<robot>' large.urdf && capped 64 check large.urdf --stack lyrical
exit 2
> larger than the limit of 32 MiB
$ . ./l && { echo '<robot>'; repeat 100000 '<a>'; } > deep.urdf && capped 64 check deep.urdf --stack lyrical
exit 2
> deeper than the limit of 200 levels
$ . ./l && { echo '<robot>'; repeat 1000000 '<a/>'; echo '</robot>'; } > many.urdf && \
  capped 256 check many.urdf --stack lyrical
exit 2
> more than the limit of 1000000 elements
$ . ./l && echo '<!DOCTYPE robot [<!ENTITY a "b">]><robot>&a;</robot>' > entity.urdf && \
  capped 64 check entity.urdf --stack lyrical
exit 2
> entities are not expanded
$ . ./l && includes 64 && capped 64 check 1.sdf --stack jetty --fail-on never
> 1 glTF file
$ . ./l && includes 65 && capped 64 check 1.sdf --stack jetty
exit 2
> deeper than the limit of 64 files
$ . ./l && mkdir bin && printf '#!/bin/sh\nexec yes\n' > bin/xacro && chmod +x bin/xacro && \
  echo '<robot xmlns:xacro="http://www.ros.org/wiki/xacro"><xacro:part/></robot>' > endless.urdf.xacro && \
  PATH=$PWD/bin:$PATH capped 256 check endless.urdf.xacro --stack lyrical
exit 2
> xacro went past the limit of
$ . ./l && capped 64 check plain.gltf --consumer gazebo $(seq -f '--stack lyrical,gz-common=7.3.%g' 65)
exit 2
> 65
> 64

# The project's own files
$ . ./l && mkdir project && padded 4 '{' project/caniload.json && cd project && capped 64 query draco
exit 2
> caniload.json is larger than the limit of 4 MiB
$ . ./l && padded 64 '{' baseline.json && capped 64 check plain.gltf --stack lyrical --baseline baseline.json
exit 2
> baseline.json is larger than the limit of 64 MiB
$ . ./l && padded 64 '#' page.md && capped 64 table --stack lyrical --update page.md
exit 2
> page.md is larger than the limit of 64 MiB
$ . ./l && padded 256 '[Err]' log && capped 64 search - --stack lyrical < log
exit 2
> larger than the limit of 256 MiB

# apt and dpkg
$ . ./l && capped 128 upgrade --root empty --plan /dev/zero
exit 2
> larger than the limit of 16 MiB
$ . ./l && head -c 17000000 /dev/zero | gzip -1 > plan.gz && capped 128 upgrade --root empty --plan plan.gz
exit 2
> unpacked, it is larger than the limit of 16 MiB
$ . ./l && mkdir -p root/var/lib/dpkg && padded 256 'Package: a' root/var/lib/dpkg/status && \
  capped 64 stack show --root root
exit 2
> status is larger than the limit of 256 MiB

# Files given to the importers
$ . ./l && padded 16 'repositories:' distribution.yaml && capped 256 import packages --file distribution.yaml
exit 2
> larger than the limit of 16 MiB
$ . ./l && padded 4 '#' registry.md && capped 256 import registry --file registry.md
exit 2
> larger than the limit of 4 MiB
$ . ./l && padded 64 '{' seen.json && capped 256 probe import seen.json
exit 2
> larger than the limit of 64 MiB
