/* A launch whose prefix is a scratch folder, and whose programs are shell scripts. */
#ifndef CANILOAD_TESTS_RENDER_FAKE_LAUNCH_H
#define CANILOAD_TESTS_RENDER_FAKE_LAUNCH_H

#include "render/adapter.h"
#include "render/identity.h"

/* Its prefix is test_path("prefix"). PATH becomes a folder that holds only what fake_program puts
 * there, and the user's cache moves into the scratch folder. */
const Adapter *fake_adapter(const char *consumer);
Launch *fake_launch(const char *consumer);
/* Puts a script for /bin/sh on PATH. */
void fake_program(const char *name, const char *script);
/* NULL if the launch has recorded no such setting. */
const char *fake_launch_setting(const Launch *launch, const char *name);

#endif
