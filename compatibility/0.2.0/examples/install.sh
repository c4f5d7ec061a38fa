ritz generate-completion
ritz --version
