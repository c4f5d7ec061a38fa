# How every launcher starts the JVM. The caller sets $lib, the folder of jars, and $libexec, this one.

java=$(command -v "${JAVA_HOME:+$JAVA_HOME/bin/}java") || {
  echo "Ritz needs Java 17 or later; put java on the PATH, or set JAVA_HOME to its folder." >&2
  exit 1
}

collector=@$libexec/collector.options
case "${JAVA_OPTS:-} ${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-} ${_JAVA_OPTIONS:-}" in
  *+UseSerialGC* | *+UseG1GC* | *+UseZGC* | *+UseShenandoahGC* | *+UseEpsilonGC*) collector= ;;
esac

# What depends on the machine; the rest is in jvm.options.
options=

# The JVM leaves AVX-512 off on its first generation of processors, where it doubles the speed of our products.
case "${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-}" in
  *UseAVX=*) ;;
  *) if grep -qs avx512vl /proc/cpuinfo; then options="$options -XX:UseAVX=3"; fi ;;
esac

# Walks jump about in large arrays, and with small pages much of their time goes to finding and faulting in pages.
if grep -qsE '\[(always|madvise)\]' /sys/kernel/mm/transparent_hugepage/enabled; then
  options="$options -XX:+UseTransparentHugePages"
fi

# In the plain C locale, Java would garble every accent in an argument or a file's name.
if [ "$(locale charmap 2>/dev/null)" = ANSI_X3.4-1968 ]; then export LC_ALL=C.UTF-8; fi

shared_classes=

# Keeps the classes that a rehearsal loads, parsed and verified, in the given folder: once for each JVM and set of jars.
# From Java 25 that is the ahead-of-time cache, which also keeps the JIT's profiles.
share_classes() {
  archive=$1/classes-$(LC_ALL=C TZ=UTC ls -dlL "$java" "$lib"/*.jar | cksum | tr ' ' -)
  if [ ! -e "$archive.jsa" ] && [ ! -e "$archive.aot" ] && mkdir -p "$1" 2>/dev/null && [ -w "$1" ]; then
    echo "Preparing Ritz to start quickly, once..." >&2
    if "$java" -XX:+PrintFlagsFinal -version 2>/dev/null | grep -q AOTCacheOutput; then
      kind=aot write=-XX:AOTCacheOutput
    else
      kind=jsa write=-XX:ArchiveClassesAtExit
    fi
    # A JVM that cannot share classes leaves an empty file, and is not asked again.
    "$java" "@$libexec/jvm.options" ${collector:+"$collector"} $options "$write=$archive.$$" \
      -cp "$lib/*" dev.ritz.cli.Rehearsal </dev/null >/dev/null 2>&1 && [ -f "$archive.$$" ] || true >"$archive.$$"
    mv -f "$archive.$$" "$archive.$kind"
  fi
  if [ -s "$archive.jsa" ]; then shared_classes=-XX:SharedArchiveFile=$archive.jsa; fi
  if [ -s "$archive.aot" ]; then shared_classes=-XX:AOTCache=$archive.aot; fi
}

# Replaces this shell with a main class and its arguments.
run_java() {
  # Java cannot tell whether one stream alone is a terminal.
  if [ -t 1 ]; then options="$options -Dritz.terminal.out=true"; fi
  if [ -t 2 ] && [ "${TERM:-}" != dumb ]; then options="$options -Dritz.terminal.err=true"; fi
  # JAVA_OPTS holds several words, and comes last so that it overrides these choices.
  set -f
  exec "$java" "@$libexec/jvm.options" ${collector:+"$collector"} $options ${shared_classes:+"$shared_classes"} \
    ${JAVA_OPTS:-} -cp "$lib/*" "$@"
}
