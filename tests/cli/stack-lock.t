$ caniload stack lock sim lyrical,gz-common=7.3.0 && cat caniload.json
> Added the target 'sim'
> "format": 1
> "gz-common": "7.3.0"
> "assimp.draco": "yes"

# From a folder below, beside other targets and settings.
$ echo '{"check": {"models": [{"size": [0.1, 1, 1], "path": "é"}]}, "targets": {"a": "jazzy", "sim": "jetty", "z": "kilted"}}' > caniload.json && \
  mkdir below && cd below && caniload stack lock sim gz-common=7.3.1 && cat ../caniload.json && ls
> Updated the target 'sim'
> 0.1
> "é"
> "a": "jazzy"
> "gz-common": "7.3.1"
> "z": "kilted"
! jetty

$ for name in b c d e; do caniload stack lock $name jazzy >/dev/null & done; wait; grep -c '"gz-common"' caniload.json
> 5

$ caniload stack lock a,b jazzy
exit 2
2> cannot name a target
$ caniload stack lock installed jazzy
exit 2
2> a name of its own
$ caniload stack lock robot --root below
exit 2
2> found no Gazebo or RViz under below

$ echo '{"targets": ' > caniload.json; caniload stack lock sim jazzy; cat caniload.json
> {"targets":
2> caniload.json
! sim
