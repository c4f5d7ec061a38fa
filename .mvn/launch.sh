# Shared by ./ritz and ritz-bench/run: builds a module when its sources have changed, then runs it.
# The caller sets $root, $module and $main.

home=$root/target/launch/$module

stale() {
  [ ! -f "$home/built" ] || [ -n "$(find "$root/pom.xml" "$root"/ritz-*/pom.xml "$root/ritz-core/src/main" \
    "$root/ritz-io/src/main" "$root/$module/src/main" -newer "$home/built" | head -n 1)" ]
}

build() {
  command -v mvn >/dev/null || { echo "Ritz needs Maven (mvn) for its first build." >&2; exit 1; }
  echo "Building Ritz..." >&2
  next=$home.next
  rm -rf "$next" "$root/$module/target/lib"
  mkdir -p "$next"
  # Stamped first, so that a file edited during the build counts as changed.
  touch "$next/built"
  (cd "$root" && mvn -B -q -Dquick -Dmaven.test.skip -Dstyle.color=never -pl "$module" -am package </dev/null >&2) || exit 1
  # The jars are copied out of Maven's reach, so that a later build cannot change them under a running job.
  cp "$root/$module"/target/"$module"-*.jar "$root/$module"/target/lib/*.jar "$next"
  rm -rf "$home"
  mv "$next" "$home"
}

if stale; then
  mkdir -p "$root/target/launch"
  (
    if command -v flock >/dev/null; then flock 9; fi
    if stale; then build; fi
  ) 9>"$root/target/launch/lock"
fi

# Java cannot tell whether one stream alone is a terminal.
terminals=
if [ -t 1 ]; then terminals=-Dritz.terminal.out=true; fi
if [ -t 2 ] && [ "${TERM:-}" != dumb ]; then terminals="$terminals -Dritz.terminal.err=true"; fi

# The JVM leaves AVX-512 off on its first generation of processors, where it doubles the speed of our products.
width=
if grep -qs avx512vl /proc/cpuinfo; then width=-XX:UseAVX=3; fi

# In the plain C locale, Java would garble every accent in an argument or a file's name.
if [ "$(locale charmap 2>/dev/null)" = ANSI_X3.4-1968 ]; then export LC_ALL=C.UTF-8; fi

# JAVA_OPTS holds several words, and comes last so that it overrides these choices.
set -f
exec "${JAVA_HOME:+$JAVA_HOME/bin/}java" --add-modules jdk.incubator.vector $width -XX:+UseParallelGC \
  -XX:MaxRAMPercentage=70 $terminals ${JAVA_OPTS:-} -cp "$home/*" "$main" "$@"
