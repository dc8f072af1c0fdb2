; Installs for one user, so it needs no administrator. windows.py defines the values in capitals.
; The library is in the user's data folder, which neither installing nor removing touches.

Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name "Wildshift"
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\Wildshift"

VIProductVersion "${NUMBERS}"
VIAddVersionKey ProductName "Wildshift"
VIAddVersionKey FileDescription "Wildshift installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "${PUBLISHER}"

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh
!define OLDEST_BUILD 17763 ; Windows 10 version 1809, the oldest that Qt supports.
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Wildshift"
!define CLASSES "Software\Classes"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Wildshift.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

Function .onInit
  ${IfNot} ${AtLeastBuild} ${OLDEST_BUILD}
  ${OrIfNot} ${RunningX64}
    MessageBox MB_ICONSTOP "Wildshift needs 64-bit Windows 10 (version 1809) or later." /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

; A program that is running can't be opened for writing.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL "Close Wildshift, and then choose Retry." /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
!macroend

!macro RemoveApp
  !insertmacro WaitUntilClosed Wildshift.exe
  !insertmacro WaitUntilClosed wildshift-cli.exe
  Delete "$INSTDIR\Wildshift.exe"
  Delete "$INSTDIR\wildshift-cli.exe"
  Delete "$INSTDIR\LICENSE"
  Delete "$INSTDIR\THIRD-PARTY-LICENCES.txt"
  RMDir /r "$INSTDIR\_internal"
!macroend

; That the program for .wildshift files has changed.
!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  !insertmacro RemoveApp
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Wildshift.lnk" "$INSTDIR\Wildshift.exe"
  WriteRegStr HKCU "${LISTING}" DisplayName "Wildshift"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\Wildshift.exe"
  WriteRegStr HKCU "${LISTING}" Publisher "${PUBLISHER}"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
  WriteRegStr HKCU "${CLASSES}\.wildshift" "" "Wildshift.Library"
  WriteRegStr HKCU "${CLASSES}\Wildshift.Library" "" "Wildshift library"
  WriteRegStr HKCU "${CLASSES}\Wildshift.Library\DefaultIcon" "" "$INSTDIR\Wildshift.exe"
  WriteRegStr HKCU "${CLASSES}\Wildshift.Library\shell\open\command" "" '"$INSTDIR\Wildshift.exe" "%1"'
  !insertmacro TellExplorer
SectionEnd

Section Uninstall
  !insertmacro RemoveApp
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Wildshift.lnk"
  DeleteRegKey HKCU "${LISTING}"
  DeleteRegKey HKCU "${CLASSES}\.wildshift"
  DeleteRegKey HKCU "${CLASSES}\Wildshift.Library"
  !insertmacro TellExplorer
SectionEnd
