// Preloaded into the game, to count the allocations of Lua, Rust and the engine alike. It needs glibc.

#include <stddef.h>

void* __libc_malloc(size_t Size);
void* __libc_calloc(size_t Count, size_t Size);
void* __libc_realloc(void* Block, size_t Size);

static __thread __attribute__((tls_model("initial-exec"))) long long Allocations;

long long CountedAllocations(void)
{
	return Allocations;
}

void* malloc(size_t Size)
{
	++Allocations;
	return __libc_malloc(Size);
}

void* calloc(size_t Count, size_t Size)
{
	++Allocations;
	return __libc_calloc(Count, Size);
}

void* realloc(void* Block, size_t Size)
{
	++Allocations;
	return __libc_realloc(Block, Size);
}
