@echo off
rem Runs Ritz from an unpacked archive. libexec\java.sh gives the reason for each option.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" --add-modules jdk.incubator.vector -Xlog:disable -XX:+DisplayVMOutputToStderr -XX:MaxRAMPercentage=70 ^
  -XX:+UseParallelGC -XX:NewRatio=32 %JAVA_OPTS% -cp "%~dp0..\lib\*" dev.ritz.cli.Main %*
exit /b %ERRORLEVEL%
