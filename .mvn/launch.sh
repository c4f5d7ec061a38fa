# Shared by ./ritz and ritz-bench/run: builds a module into $lib when its sources have changed.
# The caller sets $root and $module.

lib=$root/target/launch/$module
libexec=$root/ritz-cli/src/dist/libexec
. "$libexec/java.sh"

stale() {
  [ -f "$lib/built" ] || return 0
  # The modules that count are those whose jars the last build needed.
  for folder in "$root"/ritz-*; do
    if [ -f "$lib/dev.ritz.${folder##*/}.jar" ] &&
      [ -n "$(find "$root/pom.xml" "$folder/pom.xml" "$folder/src/main" -newer "$lib/built" | head -n 1)" ]; then
      return 0
    fi
  done
  return 1
}

build() {
  command -v mvn >/dev/null || { echo "Ritz needs Maven (mvn) to build itself." >&2; exit 1; }
  echo "Building Ritz..." >&2
  next=$lib.next
  built=$root/$module/target/launcher
  rm -rf "$next" "$built/lib" "$built/$module"-*.jar
  mkdir -p "$next"
  # Stamped first, so that a file edited during the build counts as changed.
  touch "$next/built"
  (cd "$root" && mvn -B -q -Plauncher -pl "$module" -am package </dev/null >"$lib.log" 2>&1) || {
    cat "$lib.log" >&2
    echo "Ritz could not be built; it needs a JDK of version 17 or later, and Maven 3.8 or later." >&2
    exit 1
  }
  # The jars are copied out of Maven's reach, so that a later build cannot change them under a running job.
  cp "$built"/lib/*.jar "$next"
  cp "$built/$module"-*.jar "$next/dev.ritz.$module.jar"
  rm -rf "$lib"
  mv "$next" "$lib"
}

if stale; then
  mkdir -p "$root/target/launch" 2>/dev/null && [ -w "$root/target/launch" ] || {
    echo "Ritz builds itself in $root, which is read-only; copy it elsewhere." >&2
    exit 1
  }
  (
    # macOS has lockf in place of flock.
    if command -v flock >/dev/null; then flock 9; elif command -v lockf >/dev/null; then lockf 9 || true; fi
    if stale; then build; fi
  ) 9>"$root/target/launch/lock"
fi
