# A command replaces only an earlier output of its own kind.
$ cp "$SOURCE"/tests/samples/robot.glb . && sqlite3 user.db < "$SOURCE/tests/released/format-1/user.sql" && cksum robot.glb user.db > sums
$ caniload db export robot.glb
exit 2
2> robot.glb is in the way
$ caniload db export user.db
exit 2
2> user.db is in the way
$ caniload probe export robot.glb --db user.db
exit 2
2> is in the way
$ caniload probe export user.db --db user.db
exit 2
2> is in the way
$ cksum robot.glb user.db | cmp - sums
$ echo '{"kind": "caniload-observations"}' > seen.json; caniload probe export seen.json --db user.db && cat seen.json
> my-laptop
$ caniload db export all.db && caniload db export all.db --db user.db && sqlite3 all.db 'SELECT DISTINCT stack FROM support'
> my-laptop
$ caniload probe fixtures f --only node.mirror && caniload probe fixtures f --only container.glb && \
  echo mine > f/node.mirror/fixture.json && caniload probe fixtures f
exit 2
2> fixture.json is in the way
$ mkdir -p root/etc/apt/apt.conf.d root/var/lib/dpkg; caniload hook enable --root root; echo mine > root/etc/apt/apt.conf.d/*; \
  caniload hook enable --root root || caniload hook disable --root root || cat root/etc/apt/apt.conf.d/*
> mine

# Updates of one page at once all take effect.
$ groups='scene container animation context geometry texture'; \
  for group in $groups; do printf '<!-- caniload:begin %s -->\n<!-- caniload:end %s -->\n' $group $group; done > page.md; \
  for group in $groups; do caniload table --group $group --stack jazzy --update page.md --marker $group & done; wait; \
  for group in $groups; do caniload table --group $group --stack jazzy --update page.md --marker $group --check || exit 1; done

# A rewrite keeps the owner, the mode and other names, and leaves a read-only file alone.
$ [ "$(id -u)" != 0 ] || chown 1234:1234 page.md; chmod 640 page.md; stat -c '%u %g %a' page.md > before; \
  caniload table --group scene --stack kilted --update page.md --marker scene && stat -c '%u %g %a' page.md | cmp - before
> Updated
$ ln page.md twin.md; caniload table --group scene --stack jetty --update page.md --marker scene && cmp page.md twin.md
> Updated
$ chmod 444 page.md; caniload table --group scene --stack jazzy --update page.md --marker scene
exit 2
2> read-only
