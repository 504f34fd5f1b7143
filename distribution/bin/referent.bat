@echo off
rem Starts the referent command.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" "@%~dp0jit.options" %JAVA_OPTS% -jar "%~dp0..\lib\referent.jar" %*
exit /b %ERRORLEVEL%
