/* A rig whose prefix is a scratch folder, and whose programs are shell scripts. */
#ifndef CANILOAD_TESTS_FAKE_RIG_H
#define CANILOAD_TESTS_FAKE_RIG_H

#include "probe/adapter.h"

/* Its prefix is test_path("prefix"). PATH becomes a folder that holds only what fake_program puts
 * there, and the user's cache moves into the scratch folder. */
Rig *fake_rig(const Adapter *adapter);
/* Puts a script for /bin/sh on PATH. */
void fake_program(const char *name, const char *script);
/* NULL if the rig has recorded no such setting. */
const char *fake_rig_setting(const Rig *rig, const char *name);

#endif
