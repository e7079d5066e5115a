/* Opens the libraries one by one, as frameworks do, and checks that they share one state. */
#include <dlfcn.h>
#include <stdio.h>

#include "acl/acl.h"

static void* symbol(const char* library, const char* name) {
  void* handle = dlopen(library, RTLD_NOW | RTLD_LOCAL);
  void* address = handle != NULL ? dlsym(handle, name) : NULL;
  if (address == NULL) {
    fprintf(stderr, "%s\n", dlerror());
  }
  return address;
}

int main(void) {
  aclError (*set_device)(int32_t) = symbol("libascendcl.so", "aclrtSetDevice");
  aclError (*get_device)(int32_t*) = symbol("libacl_rt.so", "aclrtGetDevice");
  void* (*create_scalar)(void*, aclDataType) = symbol("libopapi.so", "aclCreateScalar");
  int (*destroy_scalar)(const void*) = symbol("libnnopbase.so", "aclDestroyScalar");
  if (!set_device || !get_device || !create_scalar || !destroy_scalar) {
    return 1;
  }
  int32_t device = -1;
  const aclError before = get_device(&device);
  const aclError set = set_device(0);
  const aclError after = get_device(&device);
  printf("%d %d %d %d\n", before, set, after, destroy_scalar(create_scalar(&device, ACL_INT32)));
  return 0;
}
