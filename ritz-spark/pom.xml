<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.ritz</groupId>
    <artifactId>ritz-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>ritz-spark</artifactId>
  <description>Spark ML stages, and a job for spark-submit</description>

  <properties>
    <forkCount>1</forkCount>
    <!-- Import no BOM here: Maven would fetch it for every build, that of ./ritz included. -->
    <spark.version>4.3.0</spark.version>
    <spark.scala.version>2.13.18</spark.scala.version>
    <spark.jackson-annotations.version>2.21</spark.jackson-annotations.version>
    <!-- What spark-submit would pass. -->
    <spark.jvm.options>
      -XX:+IgnoreUnrecognizedVMOptions --enable-native-access=ALL-UNNAMED
      --add-opens=java.base/java.lang=ALL-UNNAMED --add-opens=java.base/java.lang.invoke=ALL-UNNAMED
      --add-opens=java.base/java.io=ALL-UNNAMED --add-opens=java.base/java.net=ALL-UNNAMED
      --add-opens=java.base/java.nio=ALL-UNNAMED --add-opens=java.base/java.util=ALL-UNNAMED
      --add-opens=java.base/java.util.concurrent=ALL-UNNAMED --add-opens=java.base/sun.nio.ch=ALL-UNNAMED
      --add-opens=java.base/jdk.internal.ref=ALL-UNNAMED --add-opens=java.base/sun.util.calendar=ALL-UNNAMED
    </spark.jvm.options>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.ritz</groupId>
      <artifactId>ritz-core</artifactId>
    </dependency>
    <dependency>
      <!-- For its rules on columns, sides and dates. Spark reads the files, and has Apache Commons and SLF4J. -->
      <groupId>dev.ritz</groupId>
      <artifactId>ritz-io</artifactId>
      <exclusions>
        <exclusion>
          <groupId>blue.strategic.parquet</groupId>
          <artifactId>*</artifactId>
        </exclusion>
        <exclusion>
          <groupId>commons-io</groupId>
          <artifactId>*</artifactId>
        </exclusion>
        <exclusion>
          <groupId>org.eclipse.rdf4j</groupId>
          <artifactId>*</artifactId>
        </exclusion>
        <exclusion>
          <groupId>io.airlift</groupId>
          <artifactId>*</artifactId>
        </exclusion>
        <exclusion>
          <groupId>net.razorvine</groupId>
          <artifactId>*</artifactId>
        </exclusion>
        <exclusion>
          <groupId>org.apache.commons</groupId>
          <artifactId>*</artifactId>
        </exclusion>
        <exclusion>
          <groupId>org.dhatim</groupId>
          <artifactId>*</artifactId>
        </exclusion>
        <exclusion>
          <groupId>org.slf4j</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-mllib_2.13</artifactId>
      <version>${spark.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <!-- Maven would otherwise take an older one, which a library of MLlib asks for. -->
      <groupId>org.scala-lang</groupId>
      <artifactId>scala-library</artifactId>
      <version>${spark.scala.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <!-- A jar is a zip, so Python imports the wrapper from it. -->
        <directory>src/main/python</directory>
        <includes>
          <include>**/*.py</include>
        </includes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- These tests mostly run Spark's code once, which the optimising compiler only slows down. -->
          <argLine>
            ${spark.jvm.options} -Xms1g -Xmx2g -XX:+UseSerialGC -XX:MetaspaceSize=256m -XX:TieredStopAtLevel=1
            -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote
          </argLine>
          <environmentVariables>
            <SPARK_LOCAL_IP>127.0.0.1</SPARK_LOCAL_IP>
          </environmentVariables>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.2</version>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${project.build.directory}/ritz-spark.jar</outputFile>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <artifactSet>
                <excludes>
                  <exclude>org.jspecify:*</exclude>
                  <exclude>com.google.code.findbugs:*</exclude>
                </excludes>
              </artifactSet>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>**/module-info.class</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/versions/**</exclude>
                    <exclude>META-INF/services/**</exclude>
                    <exclude>META-INF/sbom/**</exclude>
                  </excludes>
                </filter>
              </filters>
              <!-- Spark's classes come first on a cluster, and it has other releases of some of these. -->
              <relocations>
                <relocation>
                  <pattern>tools.jackson</pattern>
                  <shadedPattern>dev.ritz.shaded.jackson</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>com.fasterxml.jackson.annotation</pattern>
                  <shadedPattern>dev.ritz.shaded.jackson.annotation</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>it.unimi.dsi.fastutil</pattern>
                  <shadedPattern>dev.ritz.shaded.fastutil</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.ejml</pattern>
                  <shadedPattern>dev.ritz.shaded.ejml</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>pabeles</pattern>
                  <shadedPattern>dev.ritz.shaded.pabeles</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>de.siegmar.fastcsv</pattern>
                  <shadedPattern>dev.ritz.shaded.fastcsv</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>picocli</pattern>
                  <shadedPattern>dev.ritz.shaded.picocli</shadedPattern>
                </relocation>
              </relocations>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>dev.ritz.spark.job.Main</mainClass>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/NOTICE</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/LICENSE</resource>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- Lays out a Spark installation from the Maven artifacts, and runs the built jar on it. See ./cluster-test. -->
      <id>cluster</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <configuration>
              <outputDirectory>${project.build.directory}/spark-home/jars</outputDirectory>
              <silent>true</silent>
            </configuration>
            <executions>
              <execution>
                <id>copy-libraries</id>
                <configuration>
                  <includeScope>provided</includeScope>
                  <outputDirectory>${project.build.directory}/spark-home/jars</outputDirectory>
                </configuration>
              </execution>
              <execution>
                <!-- Spark needs these too, and Maven counts them as ours. -->
                <id>copy-shared-libraries</id>
                <phase>package</phase>
                <goals>
                  <goal>copy</goal>
                </goals>
                <configuration>
                  <artifactItems>
                    <artifactItem>
                      <groupId>com.fasterxml.jackson.core</groupId>
                      <artifactId>jackson-annotations</artifactId>
                      <version>${spark.jackson-annotations.version}</version>
                    </artifactItem>
                  </artifactItems>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-failsafe-plugin</artifactId>
            <version>3.6.1</version>
            <configuration>
              <argLine>
                ${spark.jvm.options} -Xmx1g -XX:+UseSerialGC --add-modules=jdk.incubator.vector
                -XX:+UnlockDiagnosticVMOptions -XX:-DisplayVMOutput
                -XX:CompilerDirectivesFile=../.mvn/optimise-kernels.json
              </argLine>
              <environmentVariables>
                <SPARK_LOCAL_IP>127.0.0.1</SPARK_LOCAL_IP>
              </environmentVariables>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>integration-test</goal>
                  <goal>verify</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
