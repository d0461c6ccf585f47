#include "game/replay/verify.h"

#include "cli/cli.h"

static void describe(Text *text, const Verification *verification)
{
    const char *reason = verify_unranked_reason(verification);
    text_print(text, "%s", verdict_names[verification->verdict]);
    if (verification->verdict == VERDICT_VERIFIED)
        text_print(text, reason ? ", unranked (%s)" : ", ranked", wording_english(reason ? reason : ""));
    text_print(text, "\n");
    const RunResult *result = verify_result(verification);
    if (result) cli_describe(text, result);
}

static Status run(Call *call)
{
    Asset file;
    if (!cli_read_file(call, call->operand, &file)) return STATUS_UNREADABLE;
    Verification *verification = verify_start(file.path, file.text, file.size, call->assets);
    verify_work(verification, NO_DEADLINE);
    verify_write(&call->output, NULL, verification);
    describe(&call->answer, verification);
    call->error = verification->error;
    Status status = (Status)verification->verdict;
    verify_free(verification);
    return status;
}

const Command verify_command = {
    .name = "verify",
    .operand = "REPLAY",
    .help = "re-simulate a replay, and check its hashes, tricks, pose path and result",
    .run = run,
};
