# How every launcher starts the JVM. The caller sets $lib, the folder of jars.

java=$(command -v "${JAVA_HOME:+$JAVA_HOME/bin/}java") || {
  echo "Ritz needs Java 17 or later; put java on the PATH, or set JAVA_HOME to its folder." >&2
  exit 1
}

# The JVM's own messages must stay off stdout, where the results go.
options="--add-modules jdk.incubator.vector -Xlog:disable -XX:+DisplayVMOutputToStderr"

# The default heap is a quarter of the memory, which leaves most of a machine or container unused.
options="$options -XX:MaxRAMPercentage=70"

# Throughput matters here and pauses do not, but the JVM refuses to be given two collectors. A small young
# generation keeps reusing its memory, where the default one spends more on touching fresh pages than on collecting.
case "${JAVA_OPTS:-} ${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-}" in
  *-XX:+UseSerialGC* | *-XX:+UseG1GC* | *-XX:+UseZGC* | *-XX:+UseShenandoahGC*) collector= ;;
  *) collector="-XX:+UseParallelGC -XX:NewRatio=32" ;;
esac

# The JVM leaves AVX-512 off on its first generation of processors, where it doubles the speed of our products.
if grep -qs avx512vl /proc/cpuinfo; then options="$options -XX:UseAVX=3"; fi

# Walks jump about in large arrays, and with small pages much of their time goes to finding and faulting in pages.
if grep -qsE '\[(always|madvise)\]' /sys/kernel/mm/transparent_hugepage/enabled; then
  options="$options -XX:+UseTransparentHugePages"
fi

# Until the JIT has optimised a vector kernel it is a hundred times slower, so its turn comes early.
options="$options -XX:CompileCommand=quiet -XX:CompileCommand=CompileThresholdScaling,dev.ritz.kernel.Vector*::*,0.1"

# These work on whole matrices or subgraphs. Copying them into their callers gains nothing, and takes the JIT seconds.
for methods in 'kernel.Vector*::multiplyAdd' 'nn.Algebra::*' 'nn.Workspace::*' 'model.TrainingLoop::*' \
  'model.gnn.SortedConvolutions::*' 'model.llwlc.Bases::*' 'model.llwlc.Encoder::*'; do
  options="$options -XX:CompileCommand=dontinline,dev.ritz.$methods"
done

# In the plain C locale, Java would garble every accent in an argument or a file's name.
if [ "$(locale charmap 2>/dev/null)" = ANSI_X3.4-1968 ]; then export LC_ALL=C.UTF-8; fi

shared_classes=

# Keeps the classes that a rehearsal loads, parsed and verified, in the given folder: once for each JVM and set of jars.
share_classes() {
  archive=$1/classes-$(LC_ALL=C TZ=UTC ls -dlL "$java" "$lib"/*.jar | cksum | tr ' ' -).jsa
  if [ ! -e "$archive" ] && mkdir -p "$1" 2>/dev/null && [ -w "$1" ]; then
    echo "Preparing Ritz to start quickly, once..." >&2
    # A JVM that cannot share classes leaves an empty file, and is not asked again.
    "$java" $options $collector -XX:ArchiveClassesAtExit="$archive.$$" -cp "$lib/*" dev.ritz.cli.Rehearsal \
      </dev/null >/dev/null 2>&1 && [ -f "$archive.$$" ] || true >"$archive.$$"
    mv -f "$archive.$$" "$archive"
  fi
  if [ -s "$archive" ]; then shared_classes=-XX:SharedArchiveFile=$archive; fi
}

# Replaces this shell with a main class and its arguments.
run_java() {
  # Java cannot tell whether one stream alone is a terminal.
  if [ -t 1 ]; then options="$options -Dritz.terminal.out=true"; fi
  if [ -t 2 ] && [ "${TERM:-}" != dumb ]; then options="$options -Dritz.terminal.err=true"; fi
  # JAVA_OPTS holds several words, and comes last so that it overrides these choices.
  set -f
  exec "$java" $options $collector ${shared_classes:+"$shared_classes"} ${JAVA_OPTS:-} -cp "$lib/*" "$@"
}
