if(TRIWIZARD_GUI)
  triwizard_tests(ui triwizard_ui)
endif()
