// Linked into the game in place of RedrawWindow, by the linker's --wrap.
//
// winit asks for each frame with RDW_INTERNALPAINT. Wine 8 delivers that paint but goes on counting it as pending, so
// every later wait for a message ends at once, and a still board keeps a core busy. It counts an invalid window
// rightly. On Windows the call goes through unchanged.

#include <windows.h>

BOOL WINAPI __real_RedrawWindow(HWND, const RECT *, HRGN, UINT);

BOOL WINAPI __wrap_RedrawWindow(HWND window, const RECT *rectangle, HRGN region, UINT flags) {
    if (flags == RDW_INTERNALPAINT && GetProcAddress(GetModuleHandleW(L"ntdll"), "wine_get_version")) {
        flags = RDW_INVALIDATE;
    }
    return __real_RedrawWindow(window, rectangle, region, flags);
}
