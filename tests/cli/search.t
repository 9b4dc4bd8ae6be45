$ cp -r "$SOURCE"/tests/samples/* .

$ caniload search model is black --limit 3
> material.smooth-metal
> Fix:
$ caniload search sideways
> scene.up-axis
$ caniload search 'texture missing after upgrade' --limit 3
> image.webp-fallback
$ caniload search 'rviz crashes' --limit 2
> material.no-base-color-texture
> crashes
! in gazebo
$ caniload search 'VERTEX COLOURS' --format json --limit 1
> "feature": "attribute.color"

# Log lines, with their paths and times, and whole logs.
$ caniload search --limit 1 '[rviz2-1] [ERROR] [1712345678.123] [rviz2]: Could not load resource [package://a/b.glb]: GLTF: No scene'
> Matches: Could not load resource [*]: GLTF: No scene
$ caniload search --limit 1 < gazebo.log
> ktx2
$ seq 100 | sed 's/$/ texture loaded/' | caniload search -
exit 1
> No known cause

# Narrowing.
$ caniload search sideways --stack lyrical,gz-common=7.3.0
> node.root-rotation-gltf
$ caniload search sideways --stack lyrical,gz-common=7.3.1
> Ruled out by the versions
! node.root-rotation-gltf
$ caniload search sideways --stack jazzy --for rover_description
> node.root-rotation-gltf
> mast.gltf
$ caniload search sideways --stack jazzy --for robot.glb
> scene.up-axis
! node.root-rotation

# Other ways to say the same.
$ caniload search it lies on its side --limit 4
> scene.up-axis
! double-sided
$ caniload search gazebo segfaults
> primitive.lines
$ caniload search "doesn't load" > plain; caniload search 'doesn’t load' | cmp - plain && cat plain
> fails

# No text is FTS5's syntax.
$ caniload search '"xyzzy" AND NEAR(* col:'  --format json
exit 1
> "format": 1
$ caniload search xyzzy plugh
exit 1
$ caniload search < /dev/null
exit 2
2> no text
