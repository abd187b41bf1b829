const { workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

exports.activate = () => {
  const command = workspace.getConfiguration("houserules").get("command");
  const documentSelector = ["file", "untitled"].map((scheme) => ({ scheme, language: "houserules" }));
  const fileEvents = workspace.createFileSystemWatcher("**/*.{rules,yaml,yml}");
  const options = { documentSelector, synchronize: { fileEvents } };
  client = new LanguageClient("houserules", { command, args: ["lsp"] }, options);
  return client.start();
};

exports.deactivate = () => client?.stop();
