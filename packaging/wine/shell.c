// Does to the game what Windows would, for scripts/prove-windows. It has no console of its own.
//
//   shell open PROGRAM     starts it as a double click does
//   shell has-console      succeeds if the running game has a console
//   shell close-console    tells the game that its console is closing, and kills it once it has answered

#include <windows.h>

int wmain(int count, wchar_t **words) {
    if (count == 3 && !wcscmp(words[1], L"open")) {
        STARTUPINFOW start = {.cb = sizeof start};
        PROCESS_INFORMATION started;
        for (DWORD stream = STD_ERROR_HANDLE; stream <= STD_INPUT_HANDLE; stream++) SetStdHandle(stream, NULL);
        return !CreateProcessW(words[2], NULL, NULL, NULL, FALSE, CREATE_NEW_CONSOLE, NULL, NULL, &start, &started);
    }
    DWORD game;
    if (count != 2 || !GetWindowThreadProcessId(FindWindowW(NULL, L"V\u00eda Libre"), &game)) return 2;
    if (!wcscmp(words[1], L"has-console")) return !AttachConsole(game);

    // Wine's console sends no such event, so the thread that would carry it is made here.
    HANDLE process = OpenProcess(PROCESS_ALL_ACCESS, FALSE, game);
    void *routine = GetProcAddress(GetModuleHandleW(L"kernelbase"), "CtrlRoutine");
    HANDLE thread = CreateRemoteThread(process, NULL, 0, routine, (void *)CTRL_CLOSE_EVENT, 0, NULL);
    if (!thread) return 2;
    WaitForSingleObject(thread, INFINITE);
    TerminateProcess(process, STATUS_CONTROL_C_EXIT);
    return 0;
}
