// Launches the kernels of kernels.asc.
#pragma once

#include <cstdint>

namespace acl_test {

// words[i] += 1000 * blocks + i + 1, for each block i.
void launch_mark_blocks(int64_t blocks, void* words, void* stream);
// *word = 10 * *word + digit
void launch_append(void* word, int digit, void* stream);
void call_without_launching(void* word);

// Writes words 0 to 16, from launches that are written in different ways.
void launch_in_every_way(int64_t* words, void* stream);

// Each block fills all 192 KiB of its local memory, and writes the sum of each eighth.
void launch_fill_local_memory(int blocks, void* sums, void* stream);
// Writes what a queue and the other small calls answer.
void launch_ask_queue(void* answers, void* stream);
// Writes what a namespace's constants and arithmetic on halves give.
void launch_use_scalars(void* answers, void* stream);
void launch_print(void* two_words, void* stream);
void launch_print_formats(void* stream);
// Each block dumps the same INT32 values, with the label 1.
void launch_dump(int blocks, void* values, uint32_t count, void* stream);

// Two files with the same names. From its digit d, each writes d, d * d, d, d and d. They give the
// number of launches of both.
int launch_namesakes_of_two(int64_t* words, void* stream);
int launch_namesakes_of_three(int64_t* words, void* stream);

enum class Polling { kVolatile, kGetValue, kDataCopy };

// Block i sets words[8 * i] to i + 1, waits until all blocks have, and sets words[8 * i + 1] to
// the sum.
void launch_barrier(int blocks, Polling polling, void* words, void* stream);

enum class Misdeed {
  kNone,
  kLongVectorCall,
  kLongCopyIn,
  kLongCopyOut,
  kFarElement,
  kNegativeCount,
  kMisaligned,
  kTooMuchMemory,
  kNoBuffers,
  kNeverInitialised,
  kAllocatesThird,
  kQueuesTooMany,
  kTakesFromEmpty,
  kFreesTwice,
  kFreesQueued,
  kQueuesForeign,
  kFarGlobalElement,
  kFarGlobalCopy,
  kFarOffset,
  kBadPattern,
  kTooManyRepeats,
  kShortPrintf,
  kTraps,
};

// Of three blocks, the last commits it, and would then set memory[0] to 1.
void launch_misbehave(Misdeed misdeed, void* memory, void* stream);

}  // namespace acl_test
