/* Needs far more static thread-local storage than the loader keeps spare, as jemalloc does. */
__attribute__((tls_model("initial-exec"))) static __thread char storage[100000];

char* large_tls(void) { return storage; }
