#!/bin/sh
# Sourced by the cases on placement. p/m.gltf is 1 by 0.25 by 0.5 m, and stands on its origin with Y up.
# shellcheck source=tests/cli/describe.sh
. "$SOURCE/tests/cli/describe.sh"

# visual RPY [FILE] [ATTRIBUTE]
visual() {
    echo "<visual><origin rpy='$1'/><geometry>" \
        "<mesh filename='package://p/${2:-m.gltf}' ${3:-}/></geometry></visual>"
}

box() { echo "<collision><origin xyz='$1'/><geometry><box size='$2'/></geometry></collision>"; }
# Round the model as it is written, and turned to Z-up.
as_written() { box '0 0.125 0' '1 0.25 0.5'; }
upright() { box '0 0 0.125' '1 0.5 0.25'; }

# robot CONTENTS...: p/r.urdf, with a link for each
robot() {
    links=
    number=0
    for contents; do
        number=$((number + 1))
        links="$links<link name='l$number'>$contents</link>"
        [ $number -eq 1 ] ||
            links="$links<joint name='j$number' type='fixed'><parent link='l1'/><child link='l$number'/></joint>"
    done
    urdf "$links" >p/r.urdf
}

# sdf_model URI [ELEMENTS OF THE MESH]
sdf_model() {
    echo "<sdf version='1.9'><model name='m'><link name='l'><visual name='v'><geometry>" \
        "<mesh><uri>$1</uri>${2:-}</mesh></geometry></visual></link></model></sdf>"
}

if [ ! -d p ]; then
    package p
    cp "$SOURCE/tests/samples/rover_description/meshes/chassis.gltf" p/m.gltf
    sed 's/"name": "Chassis", /&"rotation": [0.70710678, 0, 0, 0.70710678], /' p/m.gltf >p/turned.gltf
fi
