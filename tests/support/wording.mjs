// Reads the page's English tables from its source, without running it.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { inRoot } from "../../tools/paths.mjs";

const scriptsIn = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? scriptsIn(path) : path.endsWith(".js") ? [path] : [];
  });

function descendants(node, found = []) {
  found.push(node);
  ts.forEachChild(node, (child) => void descendants(child, found));
  return found;
}

/** What every call of defineText under web/ defines, as {module: {key: wording}}. */
export function englishTables() {
  const tables = {};
  for (const path of scriptsIn(inRoot("web"))) {
    const nodes = descendants(ts.createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest, true));
    for (const call of nodes.filter((node) => ts.isCallExpression(node) && node.expression.text === "defineText")) {
      const [{ text: module }, argument] = call.arguments;
      const constant = nodes.find((node) => ts.isVariableDeclaration(node) && node.name.text === argument.text);
      const table = ts.isIdentifier(argument) ? constant.initializer : argument;
      assert.ok(!(module in tables), `${path}: another module's text is already called "${module}"`);
      tables[module] = new Function(`return ${table.getText()}`)();
    }
  }
  return tables;
}
