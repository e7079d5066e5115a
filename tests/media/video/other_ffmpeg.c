// Each part stands for something that a program brings with it.
#include <stdlib.h>

#ifdef OTHER_ffmpeg
unsigned avcodec_version(void) { return 57U << 16; }
#endif

#ifdef OTHER_x264
void x264_param_default(void) { abort(); }
#endif

#ifdef OTHER_allocator
void* __libc_calloc(size_t count, size_t size);  // NOLINT(bugprone-reserved-identifier)
void* calloc(size_t nmemb, size_t size) { return __libc_calloc(nmemb, size); }
#endif
