// What the player shares online: whether they post, under which name, whom they follow, and removing it all.
import { useSignal } from "@preact/signals";
import { isolated } from "../../services/format.js";
import { later } from "../../services/later.js";
import { attemptJob, toast } from "../../services/messages.js";
import { friends, unfollow } from "../../services/online/friends.js";
import { playerName } from "../../services/online/player.js";
import { postsTimes, removeAllMine, startPosting, stopPosting } from "../../services/online/posting.js";
import { wordsOf } from "../../services/text.js";
import { Button, FinalButton, Toggle } from "../../ui/controls.jsx";
import { Sheet } from "../../ui/layout.jsx";

const t = wordsOf("boards");

function Removal() {
  const isAsking = useSignal(false);
  async function remove() {
    isAsking.value = false;
    if (await attemptJob(removeAllMine)) toast(t("removed"));
  }
  const label = t(isAsking.value ? "keep" : "removeAll");
  return (
    <div class="card column">
      <p class="prose">{t(isAsking.value ? "sure" : "aboutData")}</p>
      <div class="row">
        <Button id="remove-mine" label={label} small onClick={() => (isAsking.value = !isAsking.value)} />
        {isAsking.value && <FinalButton id="remove-mine-yes" label={t("remove")} icon="trash" small onClick={remove} />}
      </div>
    </div>
  );
}

export function MyTimes() {
  const NameField = later.contents.value?.NameField;
  const onSet = (/** @type {boolean} */ posts) => (posts ? startPosting() : stopPosting());
  return (
    <Sheet title={t("mine")}>
      <Toggle id="posts-times" label={t("post")} value={Boolean(postsTimes.value)} onSet={onSet} />
      {NameField && <NameField />}
      <p class="prose muted small">{t("aboutName", { name: isolated(playerName()) })}</p>
      <Removal />
      {friends.value.length > 0 && <h2>{t("friends")}</h2>}
      <ul class="column tight">
        {friends.value.map(({ tag, name }, i) => (
          <li class="card line board-row" key={tag}>
            <bdi class="grow truncate">{name}</bdi>
            <Button id={`unfollow-${i}`} label={t("unfollow")} small onClick={() => unfollow(tag)} />
          </li>
        ))}
      </ul>
    </Sheet>
  );
}
