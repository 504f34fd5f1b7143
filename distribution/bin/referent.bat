@echo off
rem Starts the referent command.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -XX:CompileThresholdScaling=10 %JAVA_OPTS% -jar "%~dp0..\lib\referent.jar" %*
exit /b %ERRORLEVEL%
