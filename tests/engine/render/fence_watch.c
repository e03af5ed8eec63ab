/* Preloaded, it counts the llvmpipe fences that are freed so soon that a raster thread may still hold them.
   That is when at most one later batch of work has been started. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <pthread.h>

int fences_made, fences_freed_early;
static __thread pthread_mutex_t *newest_mutex, *recent[2];

int pthread_mutex_init(pthread_mutex_t *mutex, const pthread_mutexattr_t *options) {
    static typeof(pthread_mutex_init) *next;
    if (!next) next = dlsym(RTLD_NEXT, __func__);
    return next(newest_mutex = mutex, options);
}

/* A fence is known by the condition variable that directly follows its mutex. */
int pthread_cond_init(pthread_cond_t *condition, const pthread_condattr_t *options) {
    static typeof(pthread_cond_init) *next;
    if (!next) next = dlvsym(RTLD_NEXT, __func__, "GLIBC_2.3.2");
    if ((void *)condition == newest_mutex + 1) recent[fences_made++ % 2] = newest_mutex;
    return next(condition, options);
}

int pthread_mutex_destroy(pthread_mutex_t *mutex) {
    static typeof(pthread_mutex_destroy) *next;
    if (!next) next = dlsym(RTLD_NEXT, __func__);
    if (mutex == recent[0] || mutex == recent[1]) fences_freed_early++;
    return next(mutex);
}
