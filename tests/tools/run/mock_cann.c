/* Stands for each library of a real CANN. It says when it is loaded, since it never should be. */
#include <stdio.h>

__attribute__((constructor)) static void announce(void) { puts("loaded the mock " LIBRARY_NAME); }

const char* aclrtGetSocName(void) { return "mock"; }
