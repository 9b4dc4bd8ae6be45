# Each folder of src/ includes only from itself and those before it, and none from importers/.
$ cd "$SOURCE/src" && allowed= && for folder in base db stack gltf robot verdict compile report cli; do \
  allowed="$allowed|$folder"; grep -rn '^#include "' $folder | grep -vE "#include \"(${allowed#|})/" | sed 's/^/upward: /'; \
  done; echo "checked $(grep -rl '^#include "' . | wc -l | sed 's/^[0-9][0-9]\{2,\}$/many/') files"
> checked many files
! upward:
