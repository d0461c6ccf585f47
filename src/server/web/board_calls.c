#include "save/replay/code.h"
#include "server/boards.h"
#include "server/web/call.h"

/// Replies with the name of a `level`'s board.
SERVER_CALL(board_of_level)
{
    char board[BOARD_NAME_SIZE];
    if (!board_of_level(call_string(call, "level"), board))
        return call_refuse(call, "no-board", "no level with a board has that id");
    json_put_string(reply, NULL, board);
    return true;
}

/// Refuses a text unless it holds a whole challenge code or track code. It unpacks nothing.
SERVER_CALL(check_code)
{
    CodeKind kind = code_kind(call->file);
    if (kind == CODE_NONE) return call_refuse(call, "unreadable", "it is neither a challenge code nor a track code");
    Code code;
    Error error;
    return code_read(call->arena, "code", call->file, kind, &code, &error) ||
           call_refuse(call, "unreadable", admission_cause(call->arena, &error));
}
