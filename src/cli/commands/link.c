#include "save/replay/link.h"

#include "cli/cli.h"

#include <string.h>

static Status run(Call *call)
{
    const Replay *replay = cli_read_replay(call, call->operand);
    if (!replay) return STATUS_UNREADABLE;
    Text code = link_write(call->arena, replay);
    if (!code.data) {
        error_at(&call->error, call->operand, (Place){1, 1}, "it carries too much for a link; %d kB are allowed",
                 LINK_MAX_TEXT / 1024);
        return STATUS_UNREADABLE;
    }
    const char *url = cli_option(call, "url");
    if (url) text_print(&call->answer, "%.*s#", (int)strcspn(url, "#"), url);
    text_append(&call->answer, code.data, code.size);
    json_begin_object(&call->output, NULL);
    json_put_string(&call->output, "link", call->answer.data);
    json_end_object(&call->output);
    return STATUS_DONE;
}

const Command link_command = {
    .name = "link",
    .operand = "REPLAY",
    .help = "print a replay's challenge code",
    .options = {{.name = "url", .value = "URL", .help = "print a link to the game at this address instead"}},
    .run = run,
};
