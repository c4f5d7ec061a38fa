package dev.ritz.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.spark.launcher.JavaModuleOptions;

/** A master and two workers of one core each, as processes on loopback. Their logs are left in a folder. */
final class StandaloneCluster implements AutoCloseable {
    private static final Path HOME = Path.of("target/spark-home").toAbsolutePath();
    private static final String LOOPBACK = "127.0.0.1";

    /** For the processes that compute nothing: they start sooner without the optimising compiler. */
    private static final List<String> LIGHT = List.of("-XX:TieredStopAtLevel=1", "-Xmx256m");

    /** A short run spends most of its time in the optimising compiler, which only the vector kernels need. */
    private static final List<String> COMPUTING = List.of(
            "-XX:+UnlockDiagnosticVMOptions",
            "-XX:-DisplayVMOutput",
            "-XX:CompilerDirectivesFile="
                    + Path.of("../.mvn/optimise-kernels.json").toAbsolutePath());
    /** Spark's many classes would otherwise set off one full collection after another. */
    private static final List<String> COLLECTOR = List.of("-XX:+UseSerialGC", "-XX:MetaspaceSize=256m");

    private final Path folder;
    private final List<Process> started = new ArrayList<>();
    private final List<Process> workers = new ArrayList<>();
    private final int port;

    StandaloneCluster(Path folder) throws IOException {
        this.folder = folder;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        // The mark by which Spark's launcher knows an installation from a source tree.
        Files.writeString(HOME.resolve("RELEASE"), "");
    }

    void start() throws IOException, InterruptedException {
        Process master = java(
                "master",
                LIGHT,
                "-Dspark.master.rest.enabled=false org.apache.spark.deploy.master.Master" + " --host " + LOOPBACK
                        + " --webui-port 0 --port " + port);
        await(master, "master", "New state: ALIVE");
        for (String name : List.of("worker-1", "worker-2")) {
            workers.add(java(
                    name,
                    LIGHT,
                    "org.apache.spark.deploy.worker.Worker --host " + LOOPBACK
                            + " --webui-port 0 --cores 1 --memory 1g --work-dir " + name + " " + url()));
        }
    }

    private String url() {
        return "spark://" + LOOPBACK + ":" + port;
    }

    /** Runs what {@code spark-submit} runs, in the folder. Its log is called driver. */
    Process submit(Path jar, String arguments) throws IOException {
        Files.copy(jar, folder.resolve("job.jar"));
        List<String> options = new ArrayList<>(List.of(JavaModuleOptions.defaultModuleOptionArray()));
        options.addAll(COMPUTING);
        options.add("-Xmx1g");
        options.add(Stream.concat(COMPUTING.stream(), COLLECTOR.stream())
                .collect(Collectors.joining("' '", "-Dspark.executor.extraJavaOptions='", "'")));
        return java(
                "driver",
                options,
                "org.apache.spark.deploy.SparkSubmit --master " + url()
                        + " --conf spark.driver.host=" + LOOPBACK + " --conf spark.ui.enabled=false"
                        + " --conf spark.sql.shuffle.partitions=2 --conf spark.scheduler.minRegisteredResourcesRatio=1"
                        + " --total-executor-cores 2 job.jar " + arguments);
    }

    private Process java(String name, List<String> options, String words) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(COLLECTOR);
        command.addAll(options);
        command.addAll(List.of("-cp", HOME.resolve("jars") + File.separator + "*"));
        command.addAll(List.of(words.split(" ")));
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve(name + ".log").toFile());
        builder.environment()
                .putAll(Map.of(
                        "SPARK_HOME", HOME.toString(),
                        "SPARK_SCALA_VERSION", "2.13",
                        "SPARK_LOCAL_IP", LOOPBACK,
                        "SPARK_LOCAL_DIRS", folder.resolve("scratch").toString(),
                        "JAVA_HOME", System.getProperty("java.home")));
        Process process = builder.start();
        started.add(process);
        return process;
    }

    String log(String name) throws IOException {
        return Files.readString(folder.resolve(name + ".log"), StandardCharsets.ISO_8859_1);
    }

    /** Waits until a process has logged something that matches a pattern, and gives the match. */
    Matcher await(Process process, String name, String pattern) throws IOException, InterruptedException {
        while (true) {
            boolean ended = !process.isAlive();
            Matcher found = Pattern.compile(pattern).matcher(log(name));
            if (found.find()) {
                return found;
            }
            assertThat(ended)
                    .as("%s ended without logging %s; see %s", name, pattern, folder)
                    .isFalse();
            Thread.sleep(20);
        }
    }

    /** Ends an executor without warning, as a machine that loses power would. */
    void killExecutor(String id) {
        List<ProcessHandle> executors = workers.stream()
                .flatMap(Process::children)
                .filter(child -> String.join(" ", child.info().arguments().orElse(new String[0]))
                        .contains("--executor-id " + id + " "))
                .toList();
        assertThat(executors).hasSize(1);
        executors.get(0).destroyForcibly();
    }

    /** What each executor that ever ran has logged. */
    List<String> executorLogs() throws IOException {
        List<String> logs = new ArrayList<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(path -> path.endsWith("stderr")).toList()) {
                logs.add(Files.readString(file, StandardCharsets.ISO_8859_1));
            }
        }
        return logs;
    }

    @Override
    public void close() {
        for (Process process : started) {
            List<ProcessHandle> children = process.descendants().toList();
            process.destroyForcibly().onExit().join();
            children.forEach(ProcessHandle::destroyForcibly);
        }
    }
}
