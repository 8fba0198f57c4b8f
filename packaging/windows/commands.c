// commands\via-libre.exe. The game is linked to have no console, and a shell does not wait for such a program.
// This one has a console: it runs the game with its own arguments and streams, and ends with its status.

#include <stdio.h>
#include <windows.h>

static PROCESS_INFORMATION game;

// The game hears Ctrl+C and a closing console too, and may have work to save.
static BOOL WINAPI outlast_game(DWORD event) {
    Sleep(INFINITE);
    return TRUE;
}

int wmain(void) {
    static wchar_t path[32768 + 32];
    GetModuleFileNameW(NULL, path, 32768);
    // A link to this program may be anywhere.
    HANDLE self = CreateFileW(path, 0, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
    GetFinalPathNameByHandleW(self, path, 32768, 0);
    CloseHandle(self);
    for (int up = 0; up < 2; up++) {
        wchar_t *slash = wcsrchr(path, L'\\');
        if (slash) *slash = 0;
    }
    wcscat(path, L"\\Via Libre.exe");

    STARTUPINFOW streams = {
        .cb = sizeof streams,
        .dwFlags = STARTF_USESTDHANDLES,
        .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
        .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
        .hStdError = GetStdHandle(STD_ERROR_HANDLE),
    };
    if (!CreateProcessW(path, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, &streams, &game)) {
        fprintf(stderr, "error: cannot start Via Libre.exe, which belongs in the folder above (Windows error %lu)\n",
                GetLastError());
        return 2;
    }
    SetConsoleCtrlHandler(outlast_game, TRUE);

    // An editor that kills its language server must leave nothing running.
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {
        .BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK,
    };
    HANDLE job = CreateJobObjectW(NULL, NULL);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, game.hProcess);

    DWORD status = 2;
    WaitForSingleObject(game.hProcess, INFINITE);
    GetExitCodeProcess(game.hProcess, &status);
    return status;
}
