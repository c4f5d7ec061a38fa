./ritz COMMAND --help
./ritz suggest shop.db --options shop.options
