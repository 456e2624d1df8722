; scripts/windows gives VERSION, FILES (the folder to pack), REMOVALS, ICON and OUTPUT.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Adjutant"
!define CLASSES "Software\Classes"

Name Adjutant
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Adjutant"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
BrandingText "Adjutant ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Adjutant
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey FileDescription "Adjutant setup"
VIAddVersionKey LegalCopyright "The Adjutant authors, under the MIT licence"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\adjutant.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Adjutant will be removed. Your games and chart sets stay."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A program that is running cannot be replaced or removed, and half a change would break it.
!macro WaitUntilClosed PROGRAM
    ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL "Close Adjutant first. Your game is saved already." /SD IDCANCEL IDRETRY +3
        SetErrorLevel 2
        Abort
    ${Loop}
!macroend

!macro Associate ENDING TYPE WORDS
    WriteRegStr HKCU "${CLASSES}\${ENDING}" "" "${TYPE}"
    WriteRegStr HKCU "${CLASSES}\${TYPE}" "" "${WORDS}"
    WriteRegStr HKCU "${CLASSES}\${TYPE}\DefaultIcon" "" "$INSTDIR\adjutant.exe,0"
    WriteRegStr HKCU "${CLASSES}\${TYPE}\shell\open\command" "" '"$INSTDIR\adjutant.exe" "%1"'
!macroend

!macro TellExplorerOfFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    !insertmacro WaitUntilClosed adjutant.exe
    !insertmacro WaitUntilClosed adjutant-cli.exe
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Adjutant.lnk" "$INSTDIR\adjutant.exe"

    !insertmacro Associate .adjutant Adjutant.Game "Adjutant game"
    !insertmacro Associate .adjcharts Adjutant.Charts "Adjutant chart set"
    !insertmacro TellExplorerOfFileTypes

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Adjutant
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\adjutant.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Adjutant authors"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed adjutant.exe
    !insertmacro WaitUntilClosed adjutant-cli.exe
    ; Each file by its name, as the user may keep games in this folder.
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Adjutant.lnk"

    DeleteRegKey HKCU "${CLASSES}\.adjutant"
    DeleteRegKey HKCU "${CLASSES}\.adjcharts"
    DeleteRegKey HKCU "${CLASSES}\Adjutant.Game"
    DeleteRegKey HKCU "${CLASSES}\Adjutant.Charts"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    !insertmacro TellExplorerOfFileTypes
SectionEnd
