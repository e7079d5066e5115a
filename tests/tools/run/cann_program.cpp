// Opens each library that its arguments name, and prints which chip that library answers with.
// With LINKS_ACL, it first asks the library that it was linked against.
#include <dlfcn.h>

#include <cstdio>

extern "C" const char* aclrtGetSocName();

int main(int argc, char** argv) {
#ifdef LINKS_ACL
  std::puts(aclrtGetSocName());
#endif
  for (int i = 1; i < argc; ++i) {
    void* library = dlopen(argv[i], RTLD_NOW | RTLD_LOCAL);
    if (library == nullptr) {
      std::puts("not opened");
    } else if (void* ask = dlsym(library, "aclrtGetSocName")) {
      std::puts(reinterpret_cast<decltype(&aclrtGetSocName)>(ask)());
    } else {
      std::puts(dlsym(library, "aclnnAdd") != nullptr ? "operators" : "empty");
    }
  }
}
