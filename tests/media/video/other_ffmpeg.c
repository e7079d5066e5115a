// Stands for a program that exports an FFmpeg of another major version.
unsigned avcodec_version(void) { return 57U << 16; }
