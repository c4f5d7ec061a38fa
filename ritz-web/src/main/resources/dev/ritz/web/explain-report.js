"use strict";

report("Explanation", (why) => explanationView(why));
