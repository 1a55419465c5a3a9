// Stands in for the parts of SDL that the page links but never uses. SDL reaches them through
// tables and flags, so the linker cannot tell; CMakeLists.txt sends their few entry points here.
// This reaches into SDL's private parts, and stays because they would put a first visit past its
// limit. docs/performance.md has what each file of this folder saves.
#include <SDL.h>

extern "C" {

// The table of every GL function. The page links to the ones that it calls.
void* __wrap_eglGetProcAddress(const char* /*name*/) {
  return nullptr;
}

// The 2D renderers and software surfaces. Everything is drawn with WebGL.
void __wrap_SDL_DestroyRendererWithoutFreeing(SDL_Renderer* /*renderer*/) {}
void __wrap_SDL_FreeSurface(SDL_Surface* /*surface*/) {}
SDL_Surface* __wrap_SDL_ConvertSurfaceFormat(SDL_Surface* /*surface*/, Uint32 /*format*/,
                                             Uint32 /*flags*/) {
  return nullptr;
}
int __wrap_Emscripten_CreateWindowFramebuffer(void* /*device*/, SDL_Window* /*window*/,
                                              Uint32* /*format*/, void** /*pixels*/,
                                              int* /*pitch*/) {
  return SDL_Unsupported();
}
int __wrap_Emscripten_UpdateWindowFramebuffer(void* /*device*/, SDL_Window* /*window*/,
                                              const SDL_Rect* /*rects*/, int /*count*/) {
  return SDL_Unsupported();
}
int __wrap_SDL_DUMMY_CreateWindowFramebuffer(void* /*device*/, SDL_Window* /*window*/,
                                             Uint32* /*format*/, void** /*pixels*/,
                                             int* /*pitch*/) {
  return SDL_Unsupported();
}
int __wrap_SDL_DUMMY_UpdateWindowFramebuffer(void* /*device*/, SDL_Window* /*window*/,
                                             const SDL_Rect* /*rects*/, int /*count*/) {
  return SDL_Unsupported();
}

// Subsystems that are never started.
int __wrap_SDL_GameControllerInit() {
  return SDL_Unsupported();
}
void __wrap_SDL_GameControllerQuit() {}
int __wrap_SDL_HapticInit() {
  return SDL_Unsupported();
}
void __wrap_SDL_HapticQuit() {}
int __wrap_SDL_JoystickInit() {
  return SDL_Unsupported();
}
void __wrap_SDL_JoystickQuit() {}
int __wrap_SDL_SensorInit() {
  return SDL_Unsupported();
}
void __wrap_SDL_SensorQuit() {}
int __wrap_SDL_TimerInit() {
  return SDL_Unsupported();
}
void __wrap_SDL_TimerQuit() {}
int __wrap_SDL_AudioInit(const char* /*driver*/) {
  return SDL_Unsupported();
}
void __wrap_SDL_AudioQuit() {}

// What the event loop and ImGui ask of them regardless.
void __wrap_SDL_JoystickUpdate() {}
void __wrap_SDL_SensorUpdate() {}
int __wrap_SDL_NumJoysticks() {
  return 0;
}
SDL_bool __wrap_SDL_IsGameController(int /*index*/) {
  return SDL_FALSE;
}
void __wrap_SDL_GameControllerClose(SDL_GameController* /*controller*/) {}
Sint16 __wrap_SDL_GameControllerGetAxis(SDL_GameController* /*controller*/,
                                        SDL_GameControllerAxis /*axis*/) {
  return 0;
}
Uint8 __wrap_SDL_GameControllerGetButton(SDL_GameController* /*controller*/,
                                         SDL_GameControllerButton /*button*/) {
  return 0;
}
SDL_GameController* __wrap_SDL_GameControllerOpen(int /*index*/) {
  return nullptr;
}

// Only its log of events and its reports of errors are written with this.
int __wrap_SDL_snprintf(char* text, size_t room, const char* /*format*/, ...) {
  if (room > 0) text[0] = '\0';
  return 0;
}

// The gesture recogniser. Pinch reads the fingers itself.
void __wrap_SDL_GestureProcessEvent(SDL_Event* /*event*/) {}
}
