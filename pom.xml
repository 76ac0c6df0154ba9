<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>sudoku</groupId>
  <artifactId>sudoku-validator</artifactId>
  <version>1.3.0</version>
  <name>Sudoku Validator</name>
  <description>Judges Sudoku grids and puzzles, on AWS Lambda or as a library.</description>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <jackson.version>2.23.0</jackson.version>
    <!-- JDK 17 also demands each of a record's @param lines again on its compact constructor. -->
    <doclint>all,-missing</doclint>
    <jmh.version>1.37</jmh.version>
  </properties>

  <dependencies>
    <!-- Optional, so that a user of sudoku.core inherits nothing. -->
    <dependency>
      <groupId>com.amazonaws</groupId>
      <artifactId>aws-lambda-java-core</artifactId>
      <version>1.4.0</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>com.amazonaws</groupId>
      <artifactId>aws-lambda-java-events</artifactId>
      <version>3.16.1</version>
      <optional>true</optional>
      <exclusions>
        <!-- The HTTP API events have no dates. -->
        <exclusion>
          <groupId>joda-time</groupId>
          <artifactId>joda-time</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
      <version>${jackson.version}</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <!-- For the command line alone. The function never loads it. -->
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
      <scope>provided</scope>
    </dependency>

    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.5</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>${jackson.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.dataformat</groupId>
      <artifactId>jackson-dataformat-yaml</artifactId>
      <version>${jackson.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
      <version>1.5.9</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.17</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.amazonaws</groupId>
      <artifactId>aws-lambda-java-runtime-interface-client</artifactId>
      <version>2.10.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.5</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.3.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.2.0</version>
        <executions>
          <execution>
            <id>compress-served-files</id>
            <phase>process-resources</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <macrodef name="compress">
                  <attribute name="file"/>
                  <sequential>
                    <gzip src="${project.build.outputDirectory}/web/@{file}"
                          destfile="${project.build.outputDirectory}/web/@{file}.gz"/>
                  </sequential>
                </macrodef>
                <compress file="index.html"/>
                <compress file="playground.css"/>
                <compress file="playground.js"/>
                <compress file="v1/openapi.yaml"/>
                <compress file="v1/sudoku-validator.d.ts"/>
                <compress file="v1/sudoku-validator.js"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
        <configuration>
          <compilerArgs>
            <!-- The default, invokedynamic, spins classes at each first use: a cold-start cost. -->
            <arg>-XDstringConcat=inline</arg>
          </compilerArgs>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <executions>
          <execution>
            <!-- The function's package has no jar: a cold start loads a class faster from a file. -->
            <id>unpack-libraries</id>
            <phase>process-test-classes</phase>
            <goals>
              <goal>unpack-dependencies</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <excludeArtifactIds>picocli</excludeArtifactIds>
              <includes>com/fasterxml/**,com/amazonaws/services/lambda/runtime/*,**/APIGatewayV2HTTP*,META-INF/*LICENSE,META-INF/NOTICE</includes>
              <!-- For the tests in the runtime interface client. -->
              <outputDirectory>${project.build.directory}/libraries</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.4</version>
        <configuration>
          <!-- Every request within the limits must be answered in this heap. -->
          <argLine>-Xmx256m -XX:+UseSerialGC</argLine>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.4.2</version>
        <configuration>
          <excludes>
            <!-- Or our serializer would take over the Lambda function of a library user. -->
            <exclude>META-INF/services/**</exclude>
          </excludes>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.1</version>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${project.build.directory}/sudoku-validator.jar</outputFile>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/versions/**</exclude>
                  </excludes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>sudoku.cli.Main</mainClass>
                  <manifestEntries>
                    <Implementation-Version>${project.version}</Implementation-Version>
                  </manifestEntries>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <version>3.5.4</version>
        <configuration>
          <systemPropertyVariables>
            <library.jar>${project.build.directory}/${project.build.finalName}.jar</library.jar>
          </systemPropertyVariables>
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
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <version>3.11.0</version>
        <configuration>
          <java>
            <includes>
              <include>src/*/java/**/*.java</include>
            </includes>
            <palantirJavaFormat>
              <version>2.103.0</version>
              <style>GOOGLE</style>
            </palantirJavaFormat>
          </java>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- On only in the copy that `sam build` compiles, which lacks the file below. A deployment runs no test. -->
      <id>sam-build</id>
      <activation>
        <file>
          <missing>${basedir}/src/test/.aws-sam</missing>
        </file>
      </activation>
      <properties>
        <maven.test.skip>true</maven.test.skip>
        <maven.install.skip>true</maven.install.skip>
        <!-- SAM ships target/classes, and any jars that it can copy with the dependency plugin. -->
        <mdep.skip>true</mdep.skip>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <executions>
              <execution>
                <id>unpack-libraries</id>
                <phase>install</phase>
                <configuration>
                  <skip>false</skip>
                  <outputDirectory>${project.build.outputDirectory}</outputDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <profile>
      <!-- The library's sources and Javadoc. `sam build` has no use for them. -->
      <id>library</id>
      <activation>
        <file>
          <exists>${basedir}/.git</exists>
        </file>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-source-plugin</artifactId>
            <version>3.4.0</version>
            <configuration>
              <excludeResources>true</excludeResources>
            </configuration>
            <executions>
              <execution>
                <phase>verify</phase>
                <goals>
                  <goal>jar-no-fork</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <version>3.12.0</version>
            <configuration>
              <javadocExecutable>${java.home}/bin/javadoc</javadocExecutable>
              <sourceFileIncludes>sudoku/core/*.java,sudoku/grade/*.java,sudoku/io/*.java,sudoku/judge/*.java</sourceFileIncludes>
              <doclint>${doclint}</doclint>
              <failOnWarnings>true</failOnWarnings>
              <quiet>true</quiet>
            </configuration>
            <executions>
              <execution>
                <phase>verify</phase>
                <goals>
                  <goal>jar</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <profile>
      <id>complete-javadoc</id>
      <activation>
        <jdk>[25,)</jdk>
      </activation>
      <properties>
        <doclint>all</doclint>
      </properties>
    </profile>

    <profile>
      <!-- mvn -q -Pbench -Dbench="CLASS ARGUMENTS" runs a class of src/bench; see docs/performance.md. -->
      <id>bench</id>
      <dependencies>
        <dependency>
          <groupId>org.openjdk.jmh</groupId>
          <artifactId>jmh-core</artifactId>
          <version>${jmh.version}</version>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>com.code-intelligence</groupId>
          <artifactId>jazzer</artifactId>
          <version>0.30.0</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <defaultGoal>process-test-classes exec:exec</defaultGoal>
        <!-- Or Surefire would later take JMH's generated classes for tests. -->
        <directory>${project.basedir}/target/bench</directory>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>build-helper-maven-plugin</artifactId>
            <version>3.6.1</version>
            <executions>
              <execution>
                <goals>
                  <goal>add-test-source</goal>
                </goals>
                <configuration>
                  <sources>src/bench/java</sources>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <annotationProcessorPaths combine.children="append">
                <path>
                  <groupId>org.openjdk.jmh</groupId>
                  <artifactId>jmh-generator-annprocess</artifactId>
                  <version>${jmh.version}</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
          </plugin>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <version>3.6.3</version>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <classpathScope>test</classpathScope>
              <commandlineArgs>-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Xmx256m -classpath %classpath sudoku.bench.${bench}</commandlineArgs>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>

    <profile>
      <!-- mvn -Pweb -DskipTests package also writes the web package, target/web. -->
      <id>web</id>
      <properties>
        <teavm.version>0.16.0</teavm.version>
        <!-- Apart from target/classes, so that nothing of this gets into the jar. -->
        <web.classes>${project.build.directory}/web-classes</web.classes>
      </properties>
      <dependencies>
        <dependency>
          <groupId>org.teavm</groupId>
          <artifactId>teavm-classlib</artifactId>
          <version>${teavm.version}</version>
          <scope>provided</scope>
        </dependency>
        <dependency>
          <groupId>org.teavm</groupId>
          <artifactId>teavm-tooling</artifactId>
          <version>${teavm.version}</version>
          <scope>provided</scope>
        </dependency>
        <dependency>
          <groupId>org.teavm</groupId>
          <artifactId>teavm-jso</artifactId>
          <version>${teavm.version}</version>
          <scope>provided</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>web</id>
                <phase>process-classes</phase>
                <goals>
                  <goal>compile</goal>
                </goals>
                <configuration>
                  <compileSourceRoots>${project.basedir}/src/web/java</compileSourceRoots>
                  <outputDirectory>${web.classes}</outputDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <executions>
              <execution>
                <id>web</id>
                <phase>package</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <property name="judge" location="${project.build.directory}/judge.js"/>
                    <java classname="sudoku.web.compiler.Compile" fork="true" maxmemory="1g"
                          resultproperty="status" outputproperty="complaints">
                      <classpath path="${web.classes}:src/web/resources"/>
                      <classpath refid="maven.compile.classpath"/>
                      <jvmarg value="-XX:TieredStopAtLevel=1"/>
                      <arg value="${judge}"/>
                    </java>
                    <fail message="${complaints}">
                      <condition>
                        <not>
                          <equals arg1="${status}" arg2="0"/>
                        </not>
                      </condition>
                    </fail>

                    <property name="package" location="${project.build.directory}/web"/>
                    <delete dir="${package}"/>
                    <copy todir="${package}">
                      <fileset dir="src/web/package"/>
                      <fileset dir="src/main/resources/web" includes="index.html playground.css playground.js"/>
                      <fileset dir="src/browser/package" includes="node-*.js"/>
                    </copy>
                    <copy file="src/main/resources/web/v1/sudoku-validator.d.ts" tofile="${package}/index.d.ts"/>
                    <replace file="${package}/package.json" token="0.0.0" value="${project.version}"/>
                    <concat destfile="${package}/worker.js" encoding="UTF-8" outputencoding="UTF-8" fixlastline="true">
                      <file file="${judge}"/>
                      <file file="src/browser/package/worker.js"/>
                    </concat>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <profile>
      <!-- .ci/guard runs this for each release: what compiled and linked with its jar must do so with today's. -->
      <id>guard</id>
      <build>
        <defaultGoal>japicmp:cmp</defaultGoal>
        <plugins>
          <plugin>
            <groupId>com.github.siom79.japicmp</groupId>
            <artifactId>japicmp-maven-plugin</artifactId>
            <version>0.23.1</version>
            <configuration>
              <oldVersion><file><path>${released.jar}</path></file></oldVersion>
              <newVersion><file><path>${todays.jar}</path></file></newVersion>
              <parameter>
                <includes>
                  <include>sudoku.core</include>
                  <include>sudoku.grade</include>
                  <include>sudoku.io</include>
                  <include>sudoku.judge</include>
                </includes>
                <!-- Their subpackages are internal. -->
                <includeExclusively>true</includeExclusively>
                <ignoreMissingClassesByRegularExpressions>
                  <ignoreMissingClassesByRegularExpression>sudoku\.search\..*</ignoreMissingClassesByRegularExpression>
                </ignoreMissingClassesByRegularExpressions>
                <breakBuildOnBinaryIncompatibleModifications>true</breakBuildOnBinaryIncompatibleModifications>
                <breakBuildOnSourceIncompatibleModifications>true</breakBuildOnSourceIncompatibleModifications>
              </parameter>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>

    <profile>
      <!-- mvn -Pmutation -->
      <id>mutation</id>
      <build>
        <defaultGoal>test-compile pitest:mutationCoverage</defaultGoal>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.30.2</version>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
            <configuration>
              <targetClasses>sudoku.search.*,sudoku.core.*,sudoku.text.*</targetClasses>
              <targetTests>sudoku.search.*,sudoku.core.*,sudoku.text.*</targetTests>
              <!-- Heuristics: they change how long a search takes, and never its answer. -->
              <excludedClasses>sudoku.search.Chooser*,sudoku.search.Strengthening*,sudoku.search.Meter,sudoku.core.ModelCache*</excludedClasses>
              <excludedMethods>bestCell,cost</excludedMethods>
              <mutationThreshold>90</mutationThreshold>
              <outputFormats>HTML,CSV</outputFormats>
              <threads>2</threads>
              <timeoutConstant>1500</timeoutConstant>
              <!-- Every mutant would set the slower compiler to work again. -->
              <jvmArgs>-XX:TieredStopAtLevel=1</jvmArgs>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>

    <profile>
      <!-- mvn -Plint. It comes last so that its folder wins in mvn -Plint,bench. -->
      <id>lint</id>
      <properties>
        <errorprone>-Xplugin:ErrorProne -XepExcludedPaths:.*/generated-test-sources/.* -XepOpt:NullAway:AnnotatedPackages=sudoku</errorprone>
      </properties>
      <build>
        <defaultGoal>spotless:check test-compile</defaultGoal>
        <!-- Or the compiler would pass over what an ordinary build has compiled. -->
        <directory>${project.basedir}/target/lint</directory>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <fork>true</fork>
              <compilerArgs combine.children="append">
                <!-- "path" objects to the manifest of the runtime interface client. -->
                <arg>-Xlint:all,-processing,-path</arg>
                <arg>-Werror</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
                <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.api=ALL-UNNAMED</arg>
                <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.file=ALL-UNNAMED</arg>
                <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.main=ALL-UNNAMED</arg>
                <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.model=ALL-UNNAMED</arg>
                <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.parser=ALL-UNNAMED</arg>
                <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.processing=ALL-UNNAMED</arg>
                <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.tree=ALL-UNNAMED</arg>
                <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.util=ALL-UNNAMED</arg>
                <arg>-J--add-opens=jdk.compiler/com.sun.tools.javac.code=ALL-UNNAMED</arg>
                <arg>-J--add-opens=jdk.compiler/com.sun.tools.javac.comp=ALL-UNNAMED</arg>
              </compilerArgs>
              <annotationProcessorPaths>
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <!-- The last release that runs on JDK 17. -->
                  <version>2.42.0</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.14.4</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone} -Xep:NullAway:ERROR</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>web</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <!-- TeaVM's classes name an annotation that it does not ship. -->
                    <arg>-Xlint:-classfile</arg>
                    <arg>${errorprone} -Xep:NullAway:ERROR</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone} -Xep:NullAway:OFF</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
